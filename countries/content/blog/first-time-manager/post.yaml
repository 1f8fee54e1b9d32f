id: 13
direction: business
created: 2026-06-30
author: Beatriz Amaral
cover: cover.svg
backgroundColor: '#E2EED2'
courses: [leadership, public-speaking, project-manager]
