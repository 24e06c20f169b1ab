import { ApolloProvider } from "@apollo/client/react";
import { useMemo } from "react";
import { Redirect, Route, Switch } from "wouter";
import { createApollo } from "./api/client";
import { CampaignPage } from "./campaign/CampaignPage";
import { GuildPage } from "./guild/GuildPage";
import { Header } from "./Header";
import { HistoryPage } from "./history/HistoryPage";
import { ShopPage } from "./history/ShopPage";
import { LeaguePage } from "./league/LeaguePage";
import { forgetToken } from "./session/account";
import { Claim } from "./session/Claim";
import { useSession } from "./session/session";
import { useGuestUpkeep } from "./session/useGuestUpkeep";
import { StepsPage } from "./steps/StepsPage";
import { Notices } from "./ui/Notices";
import { Placeholder } from "./ui/Placeholder";

export function App() {
  const session = useSession();
  const { userId, token } = session.account ?? session.guest ?? {};
  const client = useMemo(() => createApollo(token, () => forgetToken(token)), [token]);
  const { guestsRefused } = useGuestUpkeep(session, client);
  const unclaimed = session.unclaimed.find(({ accountId }) => accountId === userId);
  const noVisitor = guestsRefused ? "Sign in first: this server takes no guests." : undefined;

  return (
    <ApolloProvider client={client}>
      <Header />
      <Notices />
      {/* The key drops all that one visitor was shown before the next sees anything. */}
      <main key={userId}>
        {unclaimed && <Claim key={unclaimed.userId} guest={unclaimed} />}
        <Switch>
          <Route path="/" component={CampaignPage} />
          <Route path="/league" component={LeaguePage} />
          <Route path="/guild" component={GuildPage} />
          <Route path="/steps" component={StepsPage} />
          <Route path="/shop">
            {userId ? <ShopPage userId={userId} /> : <Placeholder title="Shop" text={noVisitor} />}
          </Route>
          <Route path="/history">
            {userId ? <HistoryPage userId={userId} /> : <Placeholder title="History" text={noVisitor} />}
          </Route>
          <Redirect to="/" replace />
        </Switch>
      </main>
    </ApolloProvider>
  );
}
