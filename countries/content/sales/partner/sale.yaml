id: 7
displayMode: partner
promoCode: FAROL60
promoPercent: 60
endDate: +120d
image: ../../images/directions/business.svg
backgroundColor: '#E8EFCF'
directions: [business, marketing]
