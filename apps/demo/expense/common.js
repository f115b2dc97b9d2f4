function askForApproval() {
  const isLarge = Claim.amount > Claim.limit;
  // Both, so that a replay with another limit finds either in the history.
  const [manager, director] = ["manager", "director"].map((name) =>
    session.getUserProperty(Context_RuntimeInformation.enactingUser, name),
  );
  const message = {
    subject: `${session.event === "OnExpiry" ? "Reminder: please" : "Please"} approve "${Claim.title}"`,
    text: `${Claim.amount.toFixed(2)} is claimed. Reply with "Approve" or "Reject".`,
  };
  if (isLarge) session.ask({ any: [{ user: director }, "Director"], message });
  else session.ask({ any: [{ user: manager }, "Manager", "Director"], message });
}
