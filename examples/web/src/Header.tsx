import { Link, useRoute } from "wouter";
import { signOut } from "./session/account";
import { SignIn } from "./session/SignIn";
import { useSession } from "./session/session";
import { Button } from "./ui/Button";

export function Header() {
  const { account, expired } = useSession();
  return (
    <header>
      <nav>
        <PageLink path="/" title="Campaign" />
        <PageLink path="/league" title="League" />
        <PageLink path="/guild" title="Guild" />
        <PageLink path="/steps" title="Steps" />
        <PageLink path="/shop" title="Shop" />
        <PageLink path="/history" title="History" />
      </nav>
      {account ? (
        <div className="account">
          <bdi className="name">{account.userId}</bdi>
          <Button onPress={signOut}>Sign out</Button>
        </div>
      ) : (
        <div className="account">
          {expired && (
            <p role="alert" className="expired">
              Your sign-in has expired.
            </p>
          )}
          <SignIn />
        </div>
      )}
    </header>
  );
}

function PageLink({ path, title }: { path: string; title: string }) {
  const [isCurrent] = useRoute(path);
  return (
    <Link href={path} aria-current={isCurrent ? "page" : undefined}>
      {isCurrent && <title>{`${title} · Topmost example`}</title>}
      {title}
    </Link>
  );
}
