id: 5
type: demonstration
directions: [design]
speakers: [valeria-montoya]
cover: ../../courses/ux-ui-designer/cover.svg
backgroundColor: '#E9DFF4'
recommendedCourses: [ux-ui-designer]
registeredElsewhere: 148
promo:
  sale: creative-season
schedule:
  - start: +19d 19:00
    minutes: 60
