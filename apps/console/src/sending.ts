import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { type ApiError, call, type Sending } from "./api.ts";

export interface EventSender {
  send(target: string, sending: Sending): void;
  reset(): void;
  isPending: boolean;
  /** The event may have gone through. A repeat must hold the same data, so the form must not change. */
  isInDoubt: boolean;
  error: ApiError | null;
}

/** Sends a form's event, so that it happens once however often it is sent. */
export function useEventSender<Answer>(onSuccess: (answer: Answer) => void): EventSender {
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const { mutate, reset, isPending, error } = useMutation<Answer, ApiError, [string, Sending]>({
    mutationFn: ([target, sending]) =>
      call(target, { ...sending, headers: { ...sending.headers, "idempotency-key": key } }),
    onSuccess,
  });
  return { send: (...request) => mutate(request), reset, isPending, isInDoubt: error?.isPassing ?? false, error };
}
