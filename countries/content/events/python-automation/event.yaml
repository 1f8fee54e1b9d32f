id: 11
type: webinar
directions: [programming, data]
speakers: [diego-arriaga]
cover: ../../courses/python-developer/cover.svg
backgroundColor: '#DCE9F8'
recommendedCourses: [python-developer]
registeredElsewhere: 173
schedule:
  - start: +26d 19:00
    minutes: 60
