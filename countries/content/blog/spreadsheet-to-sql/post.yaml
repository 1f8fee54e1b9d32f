id: 4
direction: data
created: 2026-05-12
author: Rafael Nogueira
cover: cover.svg
backgroundColor: '#DFF1E4'
courses: [sql-for-analysis, excel-basics, data-analyst]
