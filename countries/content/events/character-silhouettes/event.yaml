id: 13
type: demonstration
directions: [illustration, games]
speakers: [caio-drummond]
cover: ../../courses/character-design/cover.svg
backgroundColor: '#FBDFDF'
recommendedCourses: [character-design]
registeredElsewhere: 349
schedule:
  - start: -3d 20:00
    minutes: 60
