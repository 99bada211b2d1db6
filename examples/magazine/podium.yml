title: The magazine (sample data)
top: 5
scores:
  reads: { weight: 0.01 }
  shares: { weight: 1 }
  complaints: { weight: -5 }
boards:
  Most read: { reads: 1 }
  Most shared and accurate: { shares: 1, complaints: -2 }
teams:
  News: [Sample Writer A, Sample Writer B]
  Culture: [Sample Writer C, Sample Writer D, writer-e@example.org]
team-ranking: average
