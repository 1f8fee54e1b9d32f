id: 7
direction: marketing
created: 2026-10-20
author: Emiliano Rivas
cover: cover.svg
backgroundColor: '#FBEBC4'
courses: [paid-traffic, digital-marketer, copywriting]
