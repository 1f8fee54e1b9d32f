code: pe
timeZone: America/Lima
currency: PEN
phoneMask: pe
# domain: pe.school.example
