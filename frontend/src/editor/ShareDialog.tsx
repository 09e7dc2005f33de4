import { useMutation } from "@tanstack/react-query";
import { Check, Copy, ExternalLink, Link2 } from "lucide-react";
import { useRef, useState } from "react";
import { answer, api } from "../api/client";
import type { Trip } from "../api/types";
import { useWords } from "../i18n/language";
import type { TripStore } from "../saving/TripStore";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Notice";

const LOOPBACK = /^https?:\/\/(127\.0\.0\.1|localhost|\[::1\])[:/]/;

export function ShareDialog({ trip, store, onClose }: { trip: Trip; store: TripStore; onClose: () => void }) {
  const t = useWords();
  const params = { path: { id: trip.id } };
  const toggle = useMutation({
    async mutationFn(share: boolean) {
      if (share) await answer(api.POST("/api/v1/trips/{id}/share/", { params }));
      else await answer(api.DELETE("/api/v1/trips/{id}/share/", { params }));
    },
    onSuccess: store.refresh,
  });

  return (
    <Dialog title={t.share.title} onClose={onClose}>
      <p>{t.share.about}</p>
      {toggle.error && <Failure error={toggle.error} />}
      {trip.share ? (
        <>
          <CopyLink url={trip.share.url} />
          {LOOPBACK.test(trip.share.url) && <p className="faint">{t.share.local}</p>}
          <div className="row spread">
            <a className="button quiet small" href={trip.share.url} target="_blank" rel="noreferrer">
              <ExternalLink size={14} /> {t.share.open}
            </a>
            <button
              className="button quiet small danger"
              disabled={toggle.isPending}
              onClick={() => toggle.mutate(false)}
            >
              {t.share.revoke}
            </button>
          </div>
        </>
      ) : (
        <div className="row spread">
          <p className="faint" role="status">
            {toggle.isSuccess && !toggle.variables ? t.share.revoked : t.share.private}
          </p>
          <button
            className="button primary"
            data-autofocus
            disabled={toggle.isPending}
            onClick={() => toggle.mutate(true)}
          >
            <Link2 size={16} /> {t.share.create}
          </button>
        </div>
      )}
    </Dialog>
  );
}

function CopyLink({ url }: { url: string }) {
  const t = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // There is no clipboard API on a plain-HTTP site.
    }
  }

  return (
    <div className="row">
      <input
        ref={field}
        className="input"
        readOnly
        aria-label={t.share.link}
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <button className="button primary" autoFocus data-autofocus onClick={() => void copy()}>
        {copied ? <Check size={16} /> : <Copy size={16} />} {copied ? t.share.copied : t.share.copy}
      </button>
    </div>
  );
}
