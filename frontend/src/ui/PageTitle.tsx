import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

/** A page's heading, with a line about it below and `children` beside it. */
export function PageTitle({ title, about, children }: { title: string; about?: string; children?: ReactNode }) {
  return (
    <div className="page-title">
      <h1>{title}</h1>
      {children}
      {about && <p className="about">{about}</p>}
    </div>
  );
}

export function BackLink({ href, label }: { href: string; label: string }) {
  return (
    <Link href={href} className="button quiet back-link">
      <ArrowLeft size={16} /> {label}
    </Link>
  );
}
