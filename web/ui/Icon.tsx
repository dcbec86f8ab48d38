const PATHS = {
  back: "M15 5l-7 7 7 7",
  return: "M11 5l-7 7 7 7M4 12h16",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4.5v15l12-7.5Z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M16 7a2 2 0 1 0 0 .01M12 17a2 2 0 1 0 0 .01",
  filter: "M4 5h16l-6 7.5V18l-4 2v-7.5Z",
  edit: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  more: "M6 12a1 1 0 1 0 0 .01M13 12a1 1 0 1 0 0 .01M20 12a1 1 0 1 0 0 .01",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4Z",
  invite: "M13 8a3.5 3.5 0 1 0 0 .01M3 20c0-7 13-7 13 0M19 8v6m-3-3h6",
  bulb: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Z",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  /** It is meant to be tapped again and again, so a double tap counts twice. */
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, repeats, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      data-repeats={repeats}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
