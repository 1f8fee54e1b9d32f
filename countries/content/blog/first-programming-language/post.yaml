id: 1
direction: programming
created: 2026-03-10
author: Marina Teixeira
cover: cover.svg
backgroundColor: '#DCE9F8'
courses: [frontend-developer, python-developer, git-basics]
