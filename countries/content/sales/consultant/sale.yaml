id: 6
displayMode: shoppingDisabled
defaultSaleType: profession
image: ../../images/scenes/contact.svg
backgroundColor: '#DCE9F8'
directions: [programming, data]
discount: 50
