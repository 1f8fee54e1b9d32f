id: 5
endDate: +90d
image: ../../images/directions/data.svg
backgroundColor: '#D9EEE3'
courses: [python-developer, digital-marketer, video-editor]
discount: 50
offers:
  python-developer:
    includes: [sql-for-analysis]
  digital-marketer:
    includes: [ai-at-work]
  video-editor:
    includes: [podcast]
