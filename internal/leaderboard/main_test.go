package leaderboard_test

import _ "github.com/topmost/topmost/internal/testkit" // seeds the property tests
