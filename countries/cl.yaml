code: cl
timeZone: America/Santiago
currency: CLP
phoneMask: cl
# domain: cl.school.example
