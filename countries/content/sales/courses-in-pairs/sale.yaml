id: 4
design: new
endDate: +60d
mode: twoForOneWithoutProfessions
defaultSaleType: course
image: ../../images/directions/marketing.svg
backgroundColor: '#FCE2D0'
