id: 8
displayMode: companyCatalog
image: ../../images/scenes/companies.svg
backgroundColor: '#DCE9F8'
courses: [leadership, public-speaking, power-bi, sql-for-analysis, ai-at-work, cybersecurity]
