id: 11
direction: games
created: 2026-10-01
author: Renata Sandoval
cover: cover.svg
backgroundColor: '#DFE0FA'
courses: [game-developer, game-designer, pixel-art]
