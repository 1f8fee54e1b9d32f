id: 10
referralCampaignId: friends
image: ../../images/scenes/ambassadors.svg
backgroundColor: '#FCE2D0'
discount: 55
