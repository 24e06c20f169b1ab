// gqlgen's stock page cannot open with an example, and saves the Authorization header in localStorage.

const examples = [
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

const { React, ReactDOM, GraphiQL } = /** @type {any} */ (window);

if (GraphiQL) {
  const url = new URL("/graphql", location.href).href;
  ReactDOM.createRoot(document.getElementById("graphiql")).render(
    React.createElement(GraphiQL, {
      fetcher: GraphiQL.createFetcher({
        url,
        subscriptionUrl: url.replace(/^http/, "ws"),
        enableIncrementalDelivery: false,
      }),
      defaultTabs: examples.map((query) => ({ query })),
      shouldPersistHeaders: false,
    }),
  );
} else {
  document.getElementById("offline")?.removeAttribute("hidden");
}
