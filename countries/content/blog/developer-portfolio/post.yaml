id: 2
direction: programming
created: 2026-08-18
author: Diego Arriaga
cover: cover.svg
backgroundColor: '#D7E6F6'
courses: [frontend-developer, mobile-developer, git-basics]
