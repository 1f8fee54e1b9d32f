id: 4
type: discussion
directions: [business, design]
speakers: [beatriz-amaral, valeria-montoya]
cover: ../../courses/product-manager/cover.svg
backgroundColor: '#E8EFCF'
recommendedCourses: [product-manager]
registeredElsewhere: 236
schedule:
  - start: +2d 19:30
    minutes: 60
