id: 11
startDate: -17d
endDate: -10d
image: ../../images/directions/games.svg
backgroundColor: '#DFE0FA'
directions: [games]
discount: 50
