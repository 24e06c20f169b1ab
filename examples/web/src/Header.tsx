import { useEffect } from "react";
import { Link, useLocation } from "wouter";
import { signOut } from "./session/account";
import { SignIn } from "./session/SignIn";
import { useSession } from "./session/session";
import { Button } from "./ui/Button";

const titles: Record<string, string> = { "/": "Campaign", "/league": "League", "/shop": "Shop", "/history": "History" };

export function Header() {
  const { account, expired } = useSession();
  const [location] = useLocation();

  useEffect(() => {
    document.title = `${titles[location]} · Topmost example`;
  }, [location]);

  return (
    <header>
      <nav>
        {Object.entries(titles).map(([path, title]) => (
          <Link key={path} href={path} aria-current={path === location ? "page" : undefined}>
            {title}
          </Link>
        ))}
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
