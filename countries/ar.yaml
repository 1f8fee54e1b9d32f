code: ar
timeZone: America/Argentina/Buenos_Aires
currency: ARS
phoneMask: ar
# domain: ar.school.example
