import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { LinkPage } from "./LinkPage";
import { TitleField } from "./TitleField";
import { useArrival } from "./useArrival";
import { useSharingWords } from "./words";

export default function CopyPage({ token }: { token: string }) {
  const w = useSharingWords();
  const params = { path: { token } };
  const [typed, setTyped] = useState<string>();
  const shared = useQuery({
    queryKey: ["shared", token],
    queryFn: () => answer(api.GET("/api/v1/shared/{token}/", { params })),
  });
  const title = typed ?? shared.data?.title ?? "";
  const copy = useArrival(() => answer(api.POST("/api/v1/shared/{token}/copy/", { params, body: { title } })), {
    replace: true,
  });

  return (
    <LinkPage title={w.copyTitle} query={shared}>
      {() => (
        <Form className="account stack" onSend={copy.mutate}>
          <h1>{w.copyTitle}</h1>
          <p>{w.aboutCopy}</p>
          <TitleField value={title} onChange={setTyped} />
          {copy.error && <Failure error={copy.error} />}
          <button className="button primary" disabled={copy.isPending}>
            {w.makeCopy}
          </button>
        </Form>
      )}
    </LinkPage>
  );
}
