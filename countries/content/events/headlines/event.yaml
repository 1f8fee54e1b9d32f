id: 12
type: masterclass
directions: [marketing]
speakers: [luana-figueira]
cover: ../../courses/copywriting/cover.svg
backgroundColor: '#FBEBC4'
recommendedCourses: [copywriting]
registeredElsewhere: 82
schedule:
  - start: +40d 19:00
    minutes: 60
