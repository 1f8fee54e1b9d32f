id: 10
direction: illustration
created: 2026-04-22
author: Caio Drummond
cover: cover.svg
backgroundColor: '#FCE6E2'
courses: [drawing-basics, illustrator, character-design]
