export const examples = [
  `# Run with the play button or Ctrl-Enter.
# The book on the left opens the docs.
#
# These tabs use the data of --demo.
# To send a credential, put under Headers:
# {"Authorization": "Bearer <token>"}

query TopTen {
  leaderboard(id: "arena") {
    standings {
      totalCount
      # Appends u87, who is further down.
      top(first: 10, viewerId: "u87") {
        rank
        score
        isViewer
        user {
          name
          avatarUrl
        }
      }
    }
  }
}
`,
  `mutation SubmitScore {
  submitScore(input: {
    leaderboardId: "arena"
    userId: "u87"
    score: 250
  }) {
    previousRank
    entry {
      rank
      score
    }
  }
}
`,
  `# Run this, then submit a score from
# the console in another window.

subscription LiveStandings {
  standings(leaderboardId: "arena") {
    top(first: 3, viewerId: "u87") {
      rank
      score
      user {
        name
      }
    }
  }
}
`,
  `query RecentlyViewed {
  history(userId: "u87") {
    totalCount
    views(first: 5) {
      nodes {
        itemId
        viewedAt
        item {
          title
        }
      }
    }
  }
}
`,
];
