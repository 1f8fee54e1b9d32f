id: 12
direction: business
created: 2026-12-15
author: Andrés Villalba
cover: cover.svg
backgroundColor: '#E8EFCF'
courses: [project-manager, product-manager, data-analyst]
