id: 6
type: success_case
directions: [business, marketing]
speakers: [andres-villalba]
cover: ../../courses/ecommerce/cover.svg
backgroundColor: '#E8EFCF'
recommendedCourses: [ecommerce]
registeredElsewhere: 530
schedule:
  - start: -9d 19:00
    minutes: 60
