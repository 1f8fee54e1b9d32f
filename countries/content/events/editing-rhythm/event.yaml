id: 7
type: masterclass
directions: [audiovisual]
speakers: [julieta-ferraro]
cover: ../../courses/video-editor/cover.svg
backgroundColor: '#FCE2D0'
recommendedCourses: [video-editor]
registeredElsewhere: 94
promo:
  sale: bundles
schedule:
  - start: +33d 20:00
    minutes: 90
