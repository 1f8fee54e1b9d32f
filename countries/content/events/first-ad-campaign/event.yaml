id: 10
type: webinar
directions: [marketing]
speakers: [emiliano-rivas]
cover: ../../courses/paid-traffic/cover.svg
backgroundColor: '#FBEBC4'
recommendedCourses: [paid-traffic]
registeredElsewhere: 687
schedule:
  - start: -23d 19:00
    minutes: 60
