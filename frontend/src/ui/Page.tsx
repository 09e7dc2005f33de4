import { Languages, Luggage } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { AccountMenu } from "../account/AccountMenu";
import { useWords } from "../i18n/language";
import { PreferencesButton } from "../preferences/PreferencesButton";
import { choose } from "../preferences/store";
import { LINKS } from "./pages";

export function useTitle(title: string | undefined) {
  useEffect(() => {
    document.title = title ? `${title} · Tripwright` : "Tripwright";
  }, [title]);
}

/** The frame of every page but the editor. */
export function Page({ title, children }: { title?: string; children: ReactNode }) {
  const t = useWords();
  useTitle(title);
  return (
    <div className="page">
      <header>
        <Logo>Tripwright</Logo>
        <SiteLinks />
        <LanguageSwitch className="button quiet" />
        <PreferencesButton />
        <AccountMenu />
      </header>
      <main>{children}</main>
      <footer className="faint">
        <p>{t.footer.about}</p>
        <p className="row">
          <Link href="/account/settings/">{t.account.settings}</Link>·<a href="/api/v1/docs/">API</a>
        </p>
      </footer>
    </div>
  );
}

function SiteLinks() {
  const t = useWords();
  const [here] = useLocation();
  const links = [
    { href: "/trips/", icon: Luggage, label: t.trips.mine },
    ...LINKS.map((link) => ({ ...link, label: link.label[t.language] })),
  ];
  return (
    <nav>
      {links.map(({ href, icon: Icon, label }) => (
        <Link key={href} href={href} className="button quiet" aria-current={`${here}/`.startsWith(href) && "page"}>
          <Icon size={16} /> {label}
        </Link>
      ))}
    </nav>
  );
}

export function Logo({ children }: { children?: ReactNode }) {
  return (
    <Link href="/" className="logo" aria-label="Tripwright">
      <img src={`${import.meta.env.BASE_URL}icon.svg`} width={30} height={30} alt="" />
      {children}
    </Link>
  );
}

export function LanguageSwitch({ className }: { className: string }) {
  const other = useWords().language === "en" ? "zh" : "en";
  return (
    <button className={className} lang={other} onClick={() => choose({ language: other })}>
      <Languages size={16} />
      {other === "zh" ? "中文" : "English"}
    </button>
  );
}
