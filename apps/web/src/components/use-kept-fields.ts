import { type FormEvent, type RefCallback, useEffect, useRef } from "react";

import { useKept } from "@/lib/use-kept";

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELDS = "textarea[name], input[name]:is(:not([type]), [type=text], [type=email])";

type KeptFields = { ref: RefCallback<HTMLFormElement>; onInput(event: FormEvent): void; forget(): void };

/**
 * `useKept` for the uncontrolled text fields of a form. A password is never kept. If the form unmounts while `sending`
 * is true, it has been saved, so its text is forgotten.
 */
export function useKeptFields(name: string, sending: boolean): KeptFields {
  const [kept, setKept, forget] = useKept<Record<string, string>>(name, {});
  const latest = useRef({ kept, sending, forget });
  useEffect(() => {
    latest.current = { kept, sending, forget };
  });
  const { current: ref } = useRef((form: HTMLFormElement) => {
    for (const field of form.querySelectorAll<TextField>(TEXT_FIELDS)) {
      field.value = latest.current.kept[field.name] ?? field.value;
    }
    return () => {
      if (latest.current.sending) latest.current.forget();
    };
  });

  function onInput({ target }: FormEvent): void {
    const field = target as TextField;
    if (field.matches(TEXT_FIELDS)) setKept((all) => ({ ...all, [field.name]: field.value }));
  }

  return { ref, onInput, forget };
}
