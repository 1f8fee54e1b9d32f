id: 2
design: new
endDate: +45d
image: ../../images/directions/illustration.svg
backgroundColor: '#FBDFDF'
directions: [design, illustration, audiovisual]
discount: 55
offers:
  illustrator:
    image: ../../images/directions/illustration.svg
