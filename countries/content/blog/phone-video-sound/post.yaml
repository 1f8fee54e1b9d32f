id: 14
direction: audiovisual
created: 2026-07-23
author: Otávio Lacerda
cover: cover.svg
backgroundColor: '#FCE2D0'
courses: [video-editor, podcast]
