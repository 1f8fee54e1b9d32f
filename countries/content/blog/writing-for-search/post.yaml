id: 8
direction: marketing
created: 2026-06-02
author: Luana Figueira
cover: cover.svg
backgroundColor: '#FCEFCF'
courses: [seo, copywriting]
