id: 5
direction: design
created: 2026-03-31
author: Valeria Montoya
cover: cover.svg
backgroundColor: '#E9DFF4'
courses: [ux-ui-designer, ux-research, figma-basics]
