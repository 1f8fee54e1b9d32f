id: 3
direction: data
created: 2026-09-14
author: Camila Quispe
cover: cover.svg
backgroundColor: '#D9EEE3'
courses: [data-analyst, sql-for-analysis, power-bi]
