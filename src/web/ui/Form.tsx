import { type ComponentProps, type ReactElement, type SubmitEvent, useState } from "react";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSend(): Promise<unknown>;
}

/** A form that is sent once, however often Enter is pressed before the answer comes. */
export function Form({ onSend, ...props }: FormProps): ReactElement {
  const [isSending, setSending] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    // React would take it on to the form that its dialog was opened from.
    event.stopPropagation();
    if (isSending) return;
    setSending(true);
    onSend().finally(() => setSending(false));
  };
  return <form aria-busy={isSending} onSubmit={submit} {...props} />;
}
