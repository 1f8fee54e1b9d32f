id: 6
direction: design
created: 2026-11-24
author: Thiago Barreto
cover: cover.svg
backgroundColor: '#EDE3F6'
courses: [ux-ui-designer, graphic-designer, brand-identity]
