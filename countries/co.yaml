code: co
timeZone: America/Bogota
currency: COP
phoneMask: co
# domain: co.school.example
