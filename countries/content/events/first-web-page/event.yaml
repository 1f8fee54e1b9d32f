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
stream:
  pt-br: stream-pt.mp4
  es-mx: stream-es.mp4
recommendedEvents: [data-marathon]
schedule:
  - start: -5min
    minutes: 90
