id: 9
direction: illustration
created: 2026-11-05
author: Ximena Olvera
cover: cover.svg
backgroundColor: '#FBDFDF'
courses: [illustrator, business-finance]
