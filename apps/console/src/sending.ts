import { useIsMutating, useMutation } from "@tanstack/react-query";
import { type ApiError, call, type Sending } from "./api.ts";
import { useUnsaved } from "./unsaved.ts";

type Request = [target: string, sending: Sending];

export interface EventSender {
  send(...request: Request): void;
  reset(): void;
  isPending: boolean;
  /** The event may have gone through. It can only be sent again as it was, so the form must not change. */
  isInDoubt: boolean;
  error: ApiError | null;
}

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Sends a form's event, so that it happens once however often it is sent. The request is kept under the form's name until
 * its answer has come, also if the user leaves the page. `onDone` runs in any case, and `onShown` if the form is still there.
 */
export function useEventSender<Answer>(
  name: string,
  onDone: () => void,
  onShown?: (answer: Answer) => void,
): EventSender {
  const [unanswered, setUnanswered] = useUnsaved<Request>(`request of ${name}`);
  const { mutate, reset, error } = useMutation<Answer, ApiError, Request>({
    mutationKey: [name],
    mutationFn: (request) => call(...request),
    onSuccess: () => (setUnanswered(undefined), onDone()),
    // A refusal of the sign-in says nothing of an earlier try.
    onError: ({ isPassing, status }) => isPassing || (status === 401 && unanswered) || setUnanswered(undefined),
  });
  const isPending = useIsMutating({ mutationKey: [name] }) > 0;
  function send(target: string, sending: Sending): void {
    const request = unanswered ?? [
      target,
      { ...sending, headers: { ...sending.headers, "idempotency-key": newKey() } },
    ];
    setUnanswered(request);
    mutate(request, { onSuccess: (answer) => onShown?.(answer) });
  }
  return { send, reset, isPending, isInDoubt: unanswered !== undefined && !isPending, error };
}
