id: 3
endDate: +30d
mode: twoForOne
image: ../../images/scenes/team.svg
backgroundColor: '#FBEBC4'
