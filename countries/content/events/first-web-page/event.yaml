id: 1
type: webinar
directions: [programming]
speakers: [marina-teixeira]
cover: ../../courses/frontend-developer/cover.svg
backgroundColor: '#DCE9F8'
recommendedCourses: [frontend-developer]
registeredElsewhere: 412
promo:
  sale: career-week
recommendedEvents: [data-marathon]
schedule:
  - start: -5min
    minutes: 90
