id: 1
main: true
endDate: +14d
image: ../../images/scenes/career.svg
backgroundColor: '#E9DFF4'
discount: 50
offers:
  data-analyst:
    discount: 60
  frontend-developer:
    discount: 60
  seo:
    price:
      br: 828
      mx: 2988
      ar: 178800
      cl: 149880
      pe: 588
      co: 618000
